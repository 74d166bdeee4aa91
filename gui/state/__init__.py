"""What the window shows, with no widgets: the document, the playhead, the pins and the view."""
