"""Take a campaign to other tools. `binding` gathers the pages that the vault and book lay out."""
