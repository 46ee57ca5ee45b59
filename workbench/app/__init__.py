"""This package is the app that a designer uses in a browser, built on Streamlit.

Each file in the top-level `pages/` folder is one page, and its parts are in the folder of the same name here.
`server` starts the app, `frame` draws what is round every page, `workspace` holds a browser tab's designs and
its draft, and `widgets` has what several pages share.
"""
