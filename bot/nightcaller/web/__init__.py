"""The live page's server. `server.py` puts it together."""
