"""Reviews to sentence spans, tokens and features."""
