"""Reading tables from text files, workbooks and the clipboard."""
