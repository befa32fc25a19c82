{"version":1,"algorithm":"ed25519","signature":"KVhxGEpZAZd/4ZV2jswXZmZgw5S0g8bPMB3w99DSp28jRavIQDFRLOum2jXkF+xF83tVOzoFe/fruPoaeW8MAA=="}
