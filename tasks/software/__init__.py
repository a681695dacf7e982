"""A software team after MetaGPT (Hong et al., arXiv 2308.00352): from a requirement to tested code."""
