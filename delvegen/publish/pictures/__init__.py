"""Pictures in one style: bold, angular shapes, as if cut in stone."""
