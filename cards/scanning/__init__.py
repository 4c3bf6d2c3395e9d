"""Reads QR codes from photos and says what they stand for. No scanned address is ever fetched."""
