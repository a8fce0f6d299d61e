"""One small renderer for each format. They lay a document out, and work out none of its figures."""
