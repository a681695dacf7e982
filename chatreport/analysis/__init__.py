"""Turns facts into ranked findings and exhibits, and says them in plain sentences."""
