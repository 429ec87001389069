"""What one seat could prove from its own night and the claims, for its review."""
