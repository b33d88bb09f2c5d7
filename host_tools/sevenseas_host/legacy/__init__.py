"""What only callers of an earlier release need. `sevenseas.legacy.paths` leads them here."""
