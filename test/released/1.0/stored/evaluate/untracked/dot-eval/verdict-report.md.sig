{"version":1,"algorithm":"ed25519","signature":"b79zKppJPcY2ZV8LhfDCRvG2LQBbbqH4ngYHvYNmQUezXzEKMkmYsgDZmkfjbUF5Rb3oWjch7uTCWpTw7gopBw=="}
