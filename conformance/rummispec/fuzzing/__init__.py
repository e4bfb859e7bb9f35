"""Questions that no scenario asks: made up, put to an engine, and compared with the reference's answers.

They are asked in `batches` by `workers`. A disagreement is sorted in `triage`, made small in `shrinking`, and
written down in `saving`. `campaign` ties these together.
"""
