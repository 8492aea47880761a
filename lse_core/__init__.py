"""LSE Studio without the window: reviews in, labelled sentences out."""
