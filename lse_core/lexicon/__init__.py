"""Aspects, signature terms and sentiment words, and where they occur."""
