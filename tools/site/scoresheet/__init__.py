"""The score sheet's page. `form` is built into the site, and `scorer` and `table` run in the browser."""
