"""Names, arms, fashion and materials. Climate and deeds reach this package as tags."""
