"""The generated pages and parts of pages. Each function takes a `Voice` and gives Markdown or HTML."""
