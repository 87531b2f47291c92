"""What runs in Streamlit's own process before any page, with the patches to Streamlit."""
