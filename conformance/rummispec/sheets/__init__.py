"""Score sheets (sections 4 to 6), for ``rummispec score`` and for the site's page.

A sheet travels one way: CSV, `ScoreSheet`, an `Entry` for each cell, `ScoredGame`, `ScoredMatch`. All but
`showing` also runs in the browser, so it may import only the modules that `tools.site.bundle` packs.
"""
