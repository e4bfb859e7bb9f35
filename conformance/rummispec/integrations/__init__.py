"""The kit inside other tools: pytest and GitHub Actions."""
