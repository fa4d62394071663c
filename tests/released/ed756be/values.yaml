level: debug
levl: debug
