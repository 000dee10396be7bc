spring:
  kafka:
    consumer:
      group-id: billing
      max-poll-records: ${BATCH:40}
      properties:
        session.timeout.ms: 12000
    listener: {concurrency: 2}
