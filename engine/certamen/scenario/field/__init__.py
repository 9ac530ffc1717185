"""A scenario's `field`: as it is written, in any of three ways, and as it is laid out."""
