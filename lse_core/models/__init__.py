"""The aspect model, the chain and the explanations, and the pipeline that trains them."""
