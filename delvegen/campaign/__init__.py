"""Run the stages in order; save, open and check a campaign."""
