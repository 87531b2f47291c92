"""The Streamlit app. Each folder but `kit/` is a page, named as in its URL and listed in `main.py`."""
