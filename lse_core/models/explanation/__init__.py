"""The latent structural SVM of Fang, Huang and Zhu (2013): which sentences account for a review's verdict."""
