"""What magic is made of, and how it takes effect."""
