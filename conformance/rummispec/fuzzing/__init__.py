"""Questions that no scenario asks: made up, put to an engine, and compared with the reference's answers.

They are asked in `batches`. A disagreement goes to its cause in `triage`, and is written down in `saving`.
`campaign` ties these together.
"""
