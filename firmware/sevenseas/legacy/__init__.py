"""Keeps programs working that were written for an earlier release. Nothing in today's code needs it."""
