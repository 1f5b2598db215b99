"""The FISTF rules. The referee hears events, looks at pictures and returns rulings; it moves nothing."""
