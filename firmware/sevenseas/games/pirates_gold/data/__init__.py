"""The charts of Pirates Gold."""
