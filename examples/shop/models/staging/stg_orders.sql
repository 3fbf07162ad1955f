select id as order_id, customer_id, day from {{ source('raw', 'orders') }}
