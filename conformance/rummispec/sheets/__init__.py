"""Score sheets (sections 4 to 6), for ``rummispec score`` and for the site's page.

A sheet travels one way: rows, `ScoreSheet`, an `Entry` for each cell, `ScoredGame`, `ScoredMatch`. All but
`results` and `workbooks` also runs in the browser, and may import only what `tools.site.bundle` packs.
"""
