select * from {{ source('farm','trees') }}
