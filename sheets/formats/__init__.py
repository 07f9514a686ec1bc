"""What is stored or shared: the document, both links, and their limits."""
