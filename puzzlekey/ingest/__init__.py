"""File to pages, page to grids, booklet to sections."""
