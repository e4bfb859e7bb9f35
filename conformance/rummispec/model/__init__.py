"""The typed values that the stages hand to each other, and the reports that are stored."""
