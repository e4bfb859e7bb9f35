"""What each result says, as blocks. These modules read only the types of ``model/``, and decide nothing."""
