"""Seeded scripts that train the two networks on synthetic pictures. See training/README.md."""
