"""Lay a campaign out as Markdown, JSON and pictures."""
