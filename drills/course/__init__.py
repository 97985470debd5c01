"""The skills. `catalogue` lists them in the order that they are taught."""
