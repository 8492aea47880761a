"""Fang et al. (2013): latent sentiment explanations."""
