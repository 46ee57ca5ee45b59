"""This package has the parts of the Statistics page: the headline figures, the charts, and the games behind them."""
