package org.mortise.service.tests.impact;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a project folder with the files of a small shop, and no schema yet. */
abstract class InWorkshop {
    static final String SHOP = """
            schema shop
            source files folder 'data'
            table customers from files csv 'customers.csv' { id long key, name text, country text }
            table orders from files csv 'orders.csv' {
              id long key,
              customer_id long,
              status text,
              amount decimal(9,2),
              twice = amount * 2
            }
            join orders(customer_id) -> customers(id)
            """;

    Workshop shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        String orders = "id,customer_id,status,amount,note\n";
        shop = new Workshop(folder)
                .write("data/customers.csv", "id,name,country,zip\n1,Oak,DE,10115\n2,Elm,FR,75001\n")
                .write("data/orders.csv", orders + "10,1,paid,5.00,a\n11,1,open,4.00,b\n12,2,paid,7.00,c\n")
                .write("data/later.csv", orders + "13,2,paid,1.00,d\n")
                .write("data/rates.csv", "country,rate\nDE,19\nFR,20\n");
    }

    @AfterEach
    void close() {
        shop.close();
    }
}
