"""The version of the distribution. The suite has its own, in ``spec/suite.yaml``."""

__version__ = "1.3.0"
