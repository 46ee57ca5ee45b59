"""The Streamlit app: its launcher, entry script and state."""
