"""The experiments of Fang, Huang and Zhu (2013)."""
