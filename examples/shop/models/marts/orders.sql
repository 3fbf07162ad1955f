select order_id as id, customer_id, day, sum(amount) as amount
from {{ ref('stg_orders') }}
left join {{ ref('stg_payments') }} using (order_id)
group by all
