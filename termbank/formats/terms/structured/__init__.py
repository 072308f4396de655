"""What the readers and writers of XML, RDF, YAML and JSON share."""
