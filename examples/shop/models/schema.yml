sources:
  - name: raw
    tables:
      - name: orders
      - name: payments

models:
  - name: stg_orders
    columns:
      - name: order_id
        data_tests: [unique]
  - name: orders
    description: One row for each order, with what was paid for it.
    config:
      meta: {owner: finance}
    columns:
      - name: id
        description: The order number.
        data_type: bigint
        data_tests: [unique, not_null]
      - name: customer_id
        data_type: bigint
        data_tests:
          - relationships:
              arguments: {to: ref('customers'), field: customer_id}
      - name: amount
        description: In euros.
        data_type: double
  - name: daily_revenue
    description: Revenue for each day with an order.

exposures:
  - name: revenue_board
    type: dashboard
    owner: {name: Finance}
    depends_on: [ref('daily_revenue'), ref('customer_value')]
